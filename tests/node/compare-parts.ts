// One entry for the tests, so that all of these share one loaded core.

import init from "longrun";

export { binTicks } from "../../www/charts/bin-ticks";
export { axesOf } from "../../www/charts/modes";
export { fromVersion2 } from "../../www/links/compare";
export { compareJobs } from "../../www/worker/compare-jobs";

await init();
