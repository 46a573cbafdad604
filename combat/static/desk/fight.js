// A game may have nothing to draw yet.
const dropIfEmpty = (picture) => picture.complete && !picture.naturalWidth && picture.remove();
document.addEventListener("error", ({ target }) => target.matches?.("img.picture") && target.remove(), true);
document.querySelectorAll("img.picture").forEach(dropIfEmpty);

// An earlier round is fetched when it is unfolded. If that fails, its link stays.
for (const link of document.querySelectorAll("a[data-unfolds]")) {
  link.parentElement.addEventListener("toggle", async () => {
    if (!link.isConnected) return;
    const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
    link.replaceWith(page.querySelector(".played") ?? link);
  });
}

for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copies).select();
    // The newer clipboard API needs HTTPS, which a server at home may not have.
    if (document.execCommand("copy")) button.textContent = button.dataset.done;
  });
}
