// Lists what is cut off or overlaps in the report beside it, at the width of a page and of a phone.
function faultsOf(page, width) {
  const faults = [];
  if (page.documentElement.scrollWidth > width) faults.push(`the page is wider than ${width}`);
  for (const table of page.querySelectorAll(".scroll")) {
    if (width > 600 && table.scrollWidth > table.clientWidth + 1)
      faults.push(`too wide: ${table.textContent.slice(0, 40)}`);
  }
  for (const figure of page.querySelectorAll("figure > svg")) {
    const frame = figure.getBoundingClientRect();
    const labels = frame.width > 0 ? [...figure.querySelectorAll("text")].filter((label) => label.textContent) : [];
    labels.forEach((label, index) => {
      const a = label.getBoundingClientRect();
      if (
        a.left < frame.left - 1 ||
        a.right > frame.right + 1 ||
        a.top < frame.top - 1 ||
        a.bottom > frame.bottom + 1
      ) {
        faults.push(`cut off at ${width}: ${label.textContent}`);
      }
      for (const other of labels.slice(0, index)) {
        const b = other.getBoundingClientRect();
        if (a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2) {
          faults.push(`overlap at ${width}: ${label.textContent} and ${other.textContent}`);
        }
      }
    });
  }
  if (page.scripts.length > 0) faults.push("it has a script");
  return faults;
}

window.addEventListener("load", () => {
  const frames = [...document.querySelectorAll("iframe")];
  const faults = frames.flatMap((frame) => faultsOf(frame.contentDocument, Number(frame.width)));
  document.body.textContent = `${frames.length} pages with ${faults.length} faults. ${faults.join("; ")}`;
});
