import { Lesson as Shown } from "../../lesson/view";
import { Editor } from "../../ui/editor";
import { words } from "../../words";
import { line, partText, setLine } from "../store/line";

export const Lesson = () => (
  <Shown text={partText.value} onText={setLine}>
    <Editor
      label={words.dice.line}
      text={line.value}
      isInvalid={!partText.value}
      describedBy="reading"
      onChange={setLine}
    />
  </Shown>
);
