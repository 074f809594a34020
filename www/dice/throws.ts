export { type Reading, readThrows } from "../sheets/throws";
