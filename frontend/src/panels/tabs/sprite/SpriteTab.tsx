// A sprite's tab: the preview of its animation, the steps in their order, and the frames to choose from.

import { Pause, Play } from "lucide-react";
import { useId, useState } from "react";
import type { DefinitionProps } from "../../../generated/kinds";
import type { Id } from "../../../model/document/records";
import { type Picture, picture } from "../../../model/scene/pictures";
import { definition } from "../../../model/scene/values";
import { counted } from "../../../ui/numbers";
import { useWatched } from "../../../ui/useWatched";
import { useEditing } from "../../workbench";
import { AssetTab } from "../AssetTab";
import { Checker, PictureIn } from "../sheet/drawings";
import type { Rectangle } from "../sheet/rectangles";
import { Sheet } from "../sheet/Sheet";
import { StepStrip } from "../steps/StepStrip";
import { usePlayback } from "../steps/usePlayback";
import { propertyOf, ValueField } from "../ValueRow";
import { animationOf, type Step } from "./animation";
import { ChoicesPane } from "./ChoicesPane";

type Sprite = DefinitionProps["sprite"];

/** The arms of the cross on the pivot, in CSS pixels. */
const ARM = 6;

export function SpriteTab({ asset }: { asset: Id }) {
  const sprite = definition(useEditing().editor.document, asset, "sprite");
  return sprite && <Preview asset={asset} sprite={sprite} />;
}

function Preview({ asset, sprite }: { asset: Id; sprite: Sprite }) {
  const { editor, tabs } = useEditing();
  const animation = animationOf(editor.document, sprite);
  const { steps, describe } = animation;
  const [playing, setPlaying] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [held, hold] = useState(0);
  const seen = useWatched(tabs.active) === asset;
  const stopAt = (index: number) => {
    setPlaying(false);
    hold(index);
  };
  const durations = steps.map(() => 1000 / sprite.frames_per_second);
  const played = usePlayback(durations, sprite.loop, playing && seen, () => stopAt(steps.length - 1));
  const moves = playing && steps.length > 1;
  const index = moves ? played : Math.min(held, steps.length - 1);
  const step = steps[index];
  const shown = step === undefined ? picture(editor.document, sprite) : describe(step).picture;

  const set = (props: Record<string, unknown>) => void editor.run({ type: "set", ids: [asset], props });
  const setSteps = (next: readonly Step[]) => set(animation.propsFor(next));
  const { width, height, pivot } = sprite;
  const box = { x: -width * pivot[0], y: -height * pivot[1], width, height };
  const toggle = () => (playing ? stopAt(index) : setPlaying(true));

  return (
    <AssetTab asset={asset} extent={box} note={`${width} × ${height}`}>
      {(view) => (
        <>
          <div className="panel grow">
            <Sheet label="Animation preview" view={view}>
              {({ pixel }) => (
                <>
                  <Checker box={box} pixel={pixel} />
                  {shown && width > 0 && height > 0 && <Filled picture={shown} box={box} fill={sprite.fill} />}
                  <path className="pivot" d={`M${-ARM * pixel} 0H${ARM * pixel}M0 ${-ARM * pixel}V${ARM * pixel}`} />
                </>
              )}
            </Sheet>
            <div className="bar transport">
              <button
                type="button"
                className="icon"
                aria-label={moves ? "Pause" : "Play"}
                title={moves ? "Pause" : "Play"}
                disabled={steps.length < 2}
                onClick={toggle}
              >
                {moves ? <Pause /> : <Play />}
              </button>
              <span className="grow clip muted">
                {steps.length > 1 ? `${index + 1} of ${counted(steps.length, "step")}` : "Not animated"}
              </span>
              <ValueField
                property={propertyOf("sprite", "frames_per_second", "Speed")}
                values={[sprite.frames_per_second]}
                onChange={(frames_per_second) => set({ frames_per_second })}
              />
              <span className="muted">fps</span>
            </div>
            {steps.length > 0 ? (
              <StepStrip
                steps={steps}
                describe={describe}
                chosen={moves ? -1 : index}
                showing={index}
                onChoose={stopAt}
                onChange={setSteps}
              />
            ) : (
              <p className="step-strip muted">
                Frames that you add play from left to right. Drag them into another order.
              </p>
            )}
          </div>
          <ChoicesPane animation={animation} onChange={setSteps} />
        </>
      )}
    </AssetTab>
  );
}

function Filled({ picture: shown, box, fill }: { picture: Picture; box: Rectangle; fill: Sprite["fill"] }) {
  const id = useId();
  if (fill !== "repeat") return <PictureIn picture={shown} box={box} fit={fill === "fit"} />;
  const { width, height } = shown;
  return (
    <>
      <pattern id={id} x={box.x} y={box.y} width={width} height={height} patternUnits="userSpaceOnUse">
        <PictureIn picture={shown} box={{ x: 0, y: 0, width, height }} />
      </pattern>
      <rect fill={`url(#${id})`} {...box} />
    </>
  );
}
