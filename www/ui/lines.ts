import { inspect, type Part } from "#page";
import { asFailure, type Failure } from "../worker/protocol";

/** The rolls of a line. One that cannot be read has none, and a failure. */
export function inspectLine(line: string): { parts: Part[]; repeats: number; failure?: Failure } {
  try {
    const [parts, repeats] = inspect(line);
    return { parts, repeats };
  } catch (error) {
    return { parts: [], repeats: 1, failure: asFailure(error) };
  }
}

export const partsOf = (line: string): Part[] => inspectLine(line).parts;
