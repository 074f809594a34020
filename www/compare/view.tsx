import { Comparison } from "./comparison";
import { Duel } from "./duel";
import "../styles/compare.css";

export function CompareView() {
  return (
    <div class="compare-view">
      <Comparison />
      <Duel />
    </div>
  );
}
