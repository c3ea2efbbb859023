// Lets a test change the page's language without a reload. Each message is fetched in every language and joined
// into one, and the page's text is then cut down to the language that `showLanguage` names.
{
  const [OPEN, NEXT, CLOSE] = "\ue000\ue001\ue002";
  let languages = [];
  let shown = "en";

  const filesOf = new Map();
  const addFiles = (addresses) => addresses.forEach((address) => filesOf.set(address, addresses));

  function joined(nodes) {
    const [first] = nodes;
    if (typeof first === "string" && first.startsWith("/")) return addFiles(nodes) ?? first;
    if (Array.isArray(first)) return first.map((_, index) => joined(nodes.map((node) => node[index])));
    if (typeof first === "object" && !first.$)
      return Object.fromEntries(Object.keys(first).map((key) => [key, joined(nodes.map((node) => node[key]))]));
    const tokens = [...nodes.flatMap((node, index) => [index ? NEXT : OPEN, ...(node.$ ?? [node])]), CLOSE];
    return nodes.some((node) => node.$) ? { $: tokens } : tokens.join("");
  }

  const fetchPlainly = fetch;
  window.fetch = async (address, options) => {
    if (!languages.length) {
      const files = JSON.parse(document.getElementById("words").textContent);
      languages = Object.keys(files);
      addFiles(Object.values(files).map((file) => file.address));
    }
    // A name that the page suggests, such as a tablet's, is sent in one language.
    if (typeof options?.body === "string") options = { ...options, body: cutDown(options.body, []) };
    if (!filesOf.has(address)) return fetchPlainly(address, options);
    const read = async (each) => (await fetchPlainly(each)).json();
    return Response.json(joined(await Promise.all(filesOf.get(address).map(read))));
  };

  for (const name of ["DateTimeFormat", "ListFormat"]) {
    const Plain = Intl[name];
    Intl[name] = function (locale, options) {
      const formats = languages.map((language) => new Plain(language, options));
      const format = (value) => joined(formats.map((each) => each.format(value)));
      return Object.defineProperty(new Plain(locale, options), "format", { value: format });
    };
  }

  // `places` says which language each open message has reached, since one may run over several nodes.
  function cutDown(text, places) {
    const wanted = languages.indexOf(shown);
    let kept = "";
    for (const part of text.split(/([\ue000-\ue002])/)) {
      if (part === OPEN) places.push(0);
      else if (part === NEXT) places[places.length - 1]++;
      else if (part === CLOSE) places.pop();
      else if (places.every((place) => place === wanted)) kept += part;
    }
    return kept;
  }

  const whole = new WeakMap();
  const observer = new MutationObserver(show);

  function show(changes) {
    for (const { type, target } of changes) if (type === "characterData") whole.delete(target);
    const [walker, places] = [document.createTreeWalker(document, NodeFilter.SHOW_TEXT), []];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (!whole.has(node)) whole.set(node, node.data);
      const text = cutDown(whole.get(node), places);
      if (node.data !== text) node.data = text;
    }
    // Controls are found by their English names.
    for (const name of ["aria-label", "title", "placeholder"])
      for (const element of document.querySelectorAll(`[${name}*="${OPEN}"]`))
        element.setAttribute(name, cutDown(element.getAttribute(name), []));
    observer.takeRecords();
  }

  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "title", "placeholder"],
  });

  window.showLanguage = (language) => {
    document.documentElement.lang = shown = language;
    show(observer.takeRecords());
  };
}
