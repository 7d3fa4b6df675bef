// What the benchmark adds to every page: a count of its frames, and a way to wait for the last.

{
  const request = requestAnimationFrame;
  let latest = null;
  window.framesDrawn = 0;
  window.requestAnimationFrame = (work) =>
    request((time) => {
      if (time !== latest) framesDrawn += 1;
      latest = time;
      work(time);
    });
  window.settled = () => new Promise((done) => request(() => request(done)));
}
