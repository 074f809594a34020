import { useLayoutEffect, useRef } from "preact/hooks";
import { change, defaults, settings } from "../../links/settings";
import { words } from "../../words";

const FIRST_LESSON = "2d6";

/** The door that was pressed goes with its view, so the one that leads back takes the focus. */
let wasPressed = false;

function goThrough(): void {
  const { lesson, text } = settings.dice.peek();
  const isUntouched = text === defaults("dice").text;
  wasPressed = true;
  scrollTo(0, 0);
  if (lesson) change("dice", { lesson: false, hidden: false });
  else change("dice", { lesson: true, text: isUntouched ? FIRST_LESSON : text });
}

/** The way into the lesson, and out of it. */
export function LessonDoor() {
  const { lesson, hidden } = settings.dice.value;
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (wasPressed) ref.current?.focus({ preventScroll: true });
    wasPressed = false;
  }, []);
  const say = words.lesson;
  const wayOut = hidden ? say.revealAndLeave : say.leave;
  return (
    <button type="button" class="lesson-door" ref={ref} onClick={goThrough}>
      {lesson ? wayOut : say.enter}
    </button>
  );
}
