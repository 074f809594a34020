export { OwnDie as OwnDiePanel } from "../fairness/own-die";
