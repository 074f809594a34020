import { words } from "../words";
import { LanguageSwitch } from "./language-switch";

/** The single file has no neighbours, so it carries the notices within it. */
const heldNotices = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent;
const licences = heldNotices
  ? URL.createObjectURL(new Blob([heldNotices], { type: "text/plain;charset=utf-8" }))
  : "licences.txt";

export function Footer() {
  const said = words.common.footer;
  return (
    <footer>
      <nav class="row" aria-label={said.about}>
        {!heldNotices && <a href={said.manualAddress}>{said.manual}</a>}
        <a href={licences} target="_blank" rel="noopener">
          {said.licences}
        </a>
        <LanguageSwitch />
      </nav>
      <p>{said.text}</p>
    </footer>
  );
}
