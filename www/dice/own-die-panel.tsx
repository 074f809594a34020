import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { readText } from "../files/transfer";
import { totalOf } from "../history/counts";
import { FileButton, WholeField } from "../ui/fields";
import { counted } from "../ui/format";
import { Problem } from "../ui/parts";
import { asFailure, type Failure } from "../worker/protocol";
import { Fit } from "./fit";
import { type Reading, readThrows } from "./throws";

const MOST_BUTTONS = 30;
const MOST_MEGABYTES = 2;

// Outside the component, so that closing the panel loses no throws.
const typed = signal("");
const faces = signal(6);

function read(text: string, faces: number): { readings: Reading[]; failure?: Failure } {
  try {
    return { readings: readThrows(text, faces) };
  } catch (error) {
    return { readings: [], failure: asFailure(error) };
  }
}

export function OwnDiePanel() {
  const [text, sides] = [typed.value, faces.value];
  const [choice, setChoice] = useState<string>();
  const [fileFailure, setFileFailure] = useState<Failure>();
  const { readings, failure } = useMemo(() => read(text, sides), [text, sides]);
  const reading = readings.length === 1 ? readings[0] : readings.find(({ description }) => description === choice);
  const type = (text: string) => {
    typed.value = text;
    setFileFailure(undefined);
  };
  const tap = (face: number) => {
    // A tap cannot be added to a table as it stands, so anything but a plain list becomes face and count.
    const isList = /^[\d ]*$/.test(text) || !reading;
    const counts = new Map(reading?.counts);
    counts.set(face, (counts.get(face) ?? 0) + 1);
    type(isList ? `${text} ${face}`.trimStart() : [...counts].map((pair) => pair.join(": ")).join("\n"));
  };
  const load = (file: File) =>
    readText(file, MOST_MEGABYTES).then(type, (error) =>
      setFileFailure({ message: `${file.name} was not loaded. ${error.message}` }),
    );
  return (
    <>
      <div class="fields">
        <WholeField
          label="Faces on your die"
          value={sides}
          min={2}
          max={1000}
          onChange={(sides) => (faces.value = sides)}
        />
      </div>
      {sides <= MOST_BUTTONS && (
        <fieldset class="row" aria-label="Tap each face as you throw it">
          {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
            <button
              key={face}
              type="button"
              class="square"
              disabled={!reading && !/^[\d ]*$/.test(text)}
              onClick={() => tap(face)}
            >
              {face}
            </button>
          ))}
        </fieldset>
      )}
      <label class="field">
        Throws: tap them in, or paste a list, or a face and its count on each line
        <textarea class="code" rows={4} value={text} onInput={(event) => type(event.currentTarget.value)} />
      </label>
      <div class="row">
        <FileButton accept=".csv,.tsv,.txt,text/*" onFile={load}>
          Load a file
        </FileButton>
        {reading && (
          <span class="muted">
            {reading.description}: {counted(totalOf(reading.counts), "throw")}.
          </span>
        )}
      </div>
      <Problem failure={fileFailure ?? failure} />
      {readings.length > 1 && (
        <fieldset class="row">
          <legend>This can be read in more than one way. Which is meant?</legend>
          {readings.map(({ description, counts }) => (
            <button
              key={description}
              type="button"
              aria-pressed={description === choice}
              onClick={() => setChoice(description)}
            >
              {description} ({counted(totalOf(counts), "throw")})
            </button>
          ))}
        </fieldset>
      )}
      {reading && <Fit text={`d${sides}`} counts={reading.counts} />}
    </>
  );
}
