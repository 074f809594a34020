// The command line reads files too, so the decoder is the library's.

export { decodeExactly, decoderFor } from "../../lib/decode";
