// Times in the reader's zone, and a few small helps. Every page works without it, and gives it its words.
"use strict";

const TIME = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" };

// The browser's variety of the page's language, such as en-GB, if it has one.
const { lang } = document.documentElement;
const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang.split("-")[0]) ?? lang;

for (const time of document.querySelectorAll("time")) {
  const date = new Date(time.dateTime);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  time.textContent = date.toLocaleString(locale, { ...TIME, year });
}

for (const field of document.querySelectorAll("input[type=datetime-local]")) {
  const zone = field.labels[0].querySelector(".zone");
  zone.textContent = zone.dataset.local;
  // That day's offset, which may not be today's.
  field.form.addEventListener("submit", () => {
    field.form.elements.offset.value = field.value ? -new Date(field.value).getTimezoneOffset() : 0;
  });
}

for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => confirm(form.dataset.confirm) || event.preventDefault());
}

for (const waiting of document.querySelectorAll("[data-reload]")) {
  setTimeout(() => location.replace(waiting.action), 1000 * waiting.dataset.reload);
}

for (const button of document.querySelectorAll(".copy-link")) {
  button.hidden = false;
  // A page that is not on HTTPS has no clipboard.
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      button.textContent = button.dataset.copied;
    } catch {
      prompt(button.textContent, location.href);
    }
  });
}
