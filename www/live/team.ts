// The workers that share a live run's rolls, one for each core. Each starts when it is first needed.

import { Thread } from "../worker/thread";

const MOST_WORKERS = 16;

const size = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
const threads = Array.from({ length: size }, () => new Thread());

type Job<Result> = (thread: Thread, rolls: number, member: number) => Promise<Result>;

/** Splits `rolls` evenly over the team, or gives them all to its first member. */
export function shareOut<Result>(rolls: number, isSolo: boolean, job: Job<Result>): Promise<Result[]> {
  const members = isSolo ? threads.slice(0, 1) : threads;
  const shareOf = (member: number) => Math.floor((rolls + member) / members.length);
  return Promise.all(members.map((thread, member) => job(thread, shareOf(member), member)));
}
