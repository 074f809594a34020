export { readText } from "../ui/open-file";
