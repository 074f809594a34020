import { useEffect } from "preact/hooks";
import { Comparison } from "./comparison";
import { Duel } from "./duel";
import { followDuel } from "./match-store";
import { comparison, duel, sweep } from "./store";
import "../styles/compare.css";

export function CompareView() {
  useEffect(comparison.follow, []);
  useEffect(sweep.job.follow, []);
  useEffect(duel.follow, []);
  useEffect(followDuel, []);
  return (
    <div class="compare-view">
      <Comparison />
      <Duel />
    </div>
  );
}
