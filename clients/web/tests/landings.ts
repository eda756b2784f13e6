/** The names of the `buttons` that would take a tap, at the moment when `newcomer` appears. */
export function landingsOnceThereIs({ page }, newcomer, buttons) {
  const watch = ([newcomer, buttons]) =>
    new Promise((resolve) => {
      const takesATap = (button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      const look = () => {
        if (!document.querySelector(newcomer)) return;
        const open = [...document.querySelectorAll(buttons)].filter(takesATap);
        resolve(open.map((button) => button.textContent));
      };
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
  return page.evaluate(watch, [newcomer, buttons]);
}
