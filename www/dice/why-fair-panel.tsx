export { WhyFair as WhyFairPanel } from "../fairness/why-fair";
