/** Small comforts on a campaign's pages, all of which work without them. */

const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
if (zones instanceof HTMLSelectElement) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (Array.from(zones.options).some((option) => option.value === own)) zones.value = own;
}
