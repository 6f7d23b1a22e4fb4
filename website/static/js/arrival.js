// Runs before the front page is drawn, and sends the visitor on: to a shared board, or to their language.
{
  const { lang, dataset } = document.documentElement;
  const openLink = () => {
    const isLink = location.hash.startsWith("#spec=");
    if (isLink) location.replace(`studio.html${location.hash}`);
    return isLink;
  };
  /** It cannot wait for a module, so it reads for itself what `order.js` keeps. */
  const chosenLanguage = () => {
    try {
      return JSON.parse(localStorage.getItem("fitspress/2/order") ?? "{}").language;
    } catch {
      return undefined;
    }
  };
  const offered = dataset.languages?.split(" ") ?? [];
  const liked = [chosenLanguage(), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const wanted = liked.find((code) => offered.includes(code));
  if (!openLink() && wanted && wanted !== lang) location.replace(`${wanted}.html`);
  addEventListener("hashchange", openLink);
}
