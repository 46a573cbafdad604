// Entries that are added and removed in place, and fields that matter only with another's answer.
const form = document.querySelector("form.preparing");
const removal = (entry) => entry.querySelector('[name$="-DELETE"]');

for (const list of form.querySelectorAll("[data-list]")) {
  const total = list.querySelector('[name$="-TOTAL_FORMS"]');
  const blank = list.querySelector("template");
  for (const entry of list.querySelectorAll(".entry")) entry.hidden = Boolean(removal(entry).value);
  list.addEventListener("click", ({ target }) => {
    if (target.matches("[data-add]")) {
      blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replaceAll("-__prefix__-", `-${total.value++}-`));
      blank.previousElementSibling.querySelector("input:not([type=hidden]), select").focus();
    } else if (target.matches("[data-remove]")) {
      const entry = target.closest(".entry");
      removal(entry).value = "on";
      entry.hidden = true;
    }
  });
}

function showWhatMatters() {
  for (const input of form.querySelectorAll("[data-with]")) {
    const { with: needed, without: rival } = input.dataset;
    input.closest(".field").hidden = !form.elements[needed].value || Boolean(rival && form.elements[rival].value);
  }
}
form.addEventListener("change", showWhatMatters);
showWhatMatters();

form.querySelector(".errorlist")?.scrollIntoView({ block: "center" });
