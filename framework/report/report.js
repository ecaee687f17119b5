// @ts-check
"use strict";

const findings = /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll(".finding")]);
const search = /** @type {HTMLInputElement | null} */ (document.querySelector("#search"));
const wanted = /** @type {HTMLSelectElement | null} */ (document.querySelector("#status"));

/** @returns {void} */
function filter() {
  const words = search?.value.toLowerCase() ?? "";
  for (const finding of findings) {
    const hasWords = (finding.textContent ?? "").toLowerCase().includes(words);
    finding.hidden = !hasWords || (!!wanted?.value && finding.dataset.status !== wanted.value);
  }
  for (const kind of document.querySelectorAll(".kind")) {
    kind.toggleAttribute("hidden", !kind.querySelector(".finding:not([hidden])"));
  }
  const anyShown = findings.some((finding) => !finding.hidden);
  document.querySelector("#nothing")?.toggleAttribute("hidden", anyShown);
}

/** @returns {void} */
function revealLinkedFinding() {
  const finding = findings.find(({ id }) => `#${id}` === location.hash);
  if (!finding || !search || !wanted) return;
  if (finding.hidden) {
    search.value = wanted.value = "";
    filter();
  }
  finding.open = true;
  finding.scrollIntoView();
}

/**
 * @param {Element} button
 * @param {Element} code
 * @returns {Promise<void>}
 */
async function copy(button, code) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

for (const button of document.querySelectorAll(".code button")) {
  const code = button.nextElementSibling;
  if (code) button.addEventListener("click", () => copy(button, code));
}
search?.addEventListener("input", filter);
wanted?.addEventListener("input", filter);
addEventListener("hashchange", revealLinkedFinding);
revealLinkedFinding();
