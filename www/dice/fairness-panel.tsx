import { FairnessPanel as Panel } from "../fairness/panel";
import { partText } from "./store/line";

export const FairnessPanel = () => <Panel text={partText.value} counts={[]} />;
