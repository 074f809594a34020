import { useEffect } from "preact/hooks";
import { Comparison } from "./comparison";
import { Duel } from "./duel";
import { followDuel } from "./match-store";
import { comparison, duel, variation } from "./store";
import "../styles/compare.css";

export function CompareView() {
  useEffect(comparison.follow, []);
  useEffect(variation.job.follow, []);
  useEffect(duel.follow, []);
  useEffect(followDuel, []);
  return (
    <div class="compare-view">
      <Comparison />
      <Duel />
    </div>
  );
}
