/** Marks the link to the section that is being read. */
export function followReader(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[href^="#"]')];
  const observer = new IntersectionObserver(
    (entries) => {
      const id = entries.findLast(({ isIntersecting }) => isIntersecting)?.target.id;
      if (id === undefined) return;
      for (const link of links) link.ariaCurrent = link.hash === `#${id}` ? 'location' : null;
    },
    { root: document, rootMargin: '-25% 0px -74%' },
  );
  for (const section of document.querySelectorAll('section')) observer.observe(section);

  // In a frame's `srcdoc`, such a link would load the page that holds the frame.
  if (location.protocol !== 'about:') return;
  for (const link of links) link.href = location.href.split('#')[0] + link.hash;
}
