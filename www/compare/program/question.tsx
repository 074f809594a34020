// An AnyDice program, run as it is typed.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { FileButton } from "../../ui/fields";
import { readText } from "../../ui/open-file";
import { Busy, Problem } from "../../ui/parts";
import { words } from "../../words";
import { edit, offerBack, take } from "../../workbench/hand";
import { asFailure, type Failure } from "../../worker/protocol";
import { Display } from "../display/display";
import { LinesEditor } from "../fields/lines-editor";
import { Library, SetAside } from "../library/library";
import { compared, followOutputs, program } from "./store";

const MOST_MEGABYTES = 1;

/** A file that cannot be read leaves the program as it was. */
async function open(file: File): Promise<Failure | undefined> {
  try {
    // A text box has only one kind of line break, and errors are placed by counting.
    const text = (await readText(file, MOST_MEGABYTES)).replace(/\r\n?/g, "\n");
    offerBack(take({ question: "anydice", program: { text } }));
  } catch (error) {
    return { message: words.compare.program.notOpened(file.name, asFailure(error).message) };
  }
}

function OpenFile() {
  const [refusal, setRefusal] = useState<Failure>();
  useLayoutEffect(() => setRefusal(undefined), [program.value]);
  return (
    <>
      <div class="row spread">
        <FileButton accept=".txt,.anydice,text/*" onFile={(file) => open(file).then(setRefusal)}>
          {words.compare.program.openFile}
        </FileButton>
        <small class="muted">{words.compare.program.notAffiliated}</small>
      </div>
      <Problem failure={refusal} />
    </>
  );
}

function Answers() {
  const say = words.compare.program;
  const output = compared.job.answer.value?.output;
  if (!output || program.value.trim() === "") return null;
  // That an earlier text had no output is not worth keeping on show.
  if (output.rows.length === 0 && !compared.isCurrent.value) return null;
  const notes = output.noteKinds.map((note, index) => say.note(note, output.notes[index]));
  if (output.rows.length === 0) notes.push(say.noOutputs);
  return (
    <div class="answers stack">
      <Display compared={compared} names={output.names}>
        {notes.map((note) => (
          <p key={note} class="caution">
            {note}
          </p>
        ))}
      </Display>
    </div>
  );
}

export function Program() {
  const say = words.compare.program;
  const { job } = compared;
  useEffect(job.follow, []);
  useEffect(followOutputs, []);
  return (
    <section class="program columns" aria-label={words.compare.questions.anydice}>
      <div class="stack">
        <h2 class="lede">{say.heading}</h2>
        <SetAside />
        <LinesEditor
          label={say.label}
          text={program.value}
          placeholder="output 2d6"
          failure={job.failure.value}
          onChange={(text) => edit({ program: { text } })}
          onRetry={job.retry}
        />
        <Busy job={job} />
        <OpenFile />
      </div>
      <Answers />
      <div class="further">
        <Library question="anydice" />
      </div>
    </section>
  );
}
