"""A stand-in for what an iPhone gives an app on its home screen. No test runs on a real one."""

ON_A_HOME_SCREEN = """
Object.assign(window, { shared: [], tapIsFresh: true });
Object.assign(navigator, {
  standalone: true,
  canShare: () => true,
  async share({ files }) {
    if (!tapIsFresh) throw new DOMException("The tap was too long ago.", "NotAllowedError");
    shared.push(...files.map(({ name, type }) => [name, type]));
  },
}), undefined;
"""
