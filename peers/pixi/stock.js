// Stock PixiJS showing the scene, with its own sorting and culling. It draws only in frames in which something changed.

/** Without `spots` it is an empty page, which takes the same input and asks for a frame that draws nothing. */
window.show = async function show({ box, spots, picture, background, zoom, socket }) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style = `position: absolute; left: ${box.x}px; top: ${box.y}px; touch-action: none`;
  Object.assign(canvas, { width: box.width, height: box.height });
  const { world, hero, draw } = spots ? await stage() : { world: { x: 0, y: 0 }, hero: { x: 0, y: 0 }, draw() {} };

  async function stage() {
    // Its ticker would otherwise wake the page for every frame of the display, and the page has listeners of its own.
    PIXI.Ticker.system.autoStart = false;
    const { width, height } = box;
    const renderer = new PIXI.WebGLRenderer();
    await renderer.init({ canvas, width, height, background, antialias: false });
    renderer.events.setTargetElement(null);
    const resource = await createImageBitmap(new Blob([new Uint8Array(picture)]));
    const texture = new PIXI.Texture({ source: new PIXI.ImageSource({ resource, scaleMode: "nearest" }) });
    const middle = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
    const world = new PIXI.Container({ ...middle, scale: zoom, sortableChildren: true, isRenderGroup: true });
    const root = new PIXI.Container({ children: [world] });
    const cullArea = new PIXI.Rectangle(-texture.width / 2, -texture.height / 2, texture.width, texture.height);
    const sprites = spots.map(
      ([x, y]) => new PIXI.Sprite({ texture, x, y, anchor: 0.5, zIndex: y, cullable: true, cullArea }),
    );
    for (const sprite of sprites) world.addChild(sprite);
    const draw = () => {
      world.scale = zoom;
      // Ties go by the order of the scene, as in the editor. Left alone, they would go by who came last.
      hero.zIndex = hero.y + 0.5;
      PIXI.Culler.shared.cull(root, renderer.screen);
      renderer.render(root);
    };
    const hero = sprites.at(-1);
    return { world, hero, draw };
  }

  let asked = false;
  window.request = () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
  const move = (thing, dx, dy) => {
    thing.x += dx;
    thing.y += dy;
    request();
  };

  let last = null;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) return;
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    if (event.buttons === 1) move(hero, dx / zoom, dy / zoom);
    else move(world, dx, dy);
  });
  const onWheel = (event) => {
    event.preventDefault();
    zoom -= Math.sign(event.deltaY);
    request();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  const events = new WebSocket(socket);
  events.onmessage = ({ data }) => {
    for (const { key, after } of JSON.parse(data).events?.flatMap(({ changes }) => changes) ?? []) {
      if (key) hero[key] = after;
      request();
    }
  };
  await new Promise((onopen, failed) =>
    Object.assign(events, { onopen, onclose: ({ code }) => failed(new Error(`The socket closed with ${code}`)) }),
  );
  request();
};
