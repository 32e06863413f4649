import { Store } from "#ui/store.ts";
import type { Beat } from "./game-screen.ts";

/** When more frames than this are waiting, their animation is skipped so that the screen catches up. */
const MOST_BEHIND = 12;

export interface Showing<Frame> {
  readonly frame: Frame;
  readonly beat: Beat | null;
}

export interface PlaybackHandlers<Frame> {
  beats(before: Frame, next: Frame): readonly Beat[];
  began(beat: Beat): void;
  shown(before: Frame, next: Frame): void;
}

/** Shows frames in order, each after its beats, so that no result is on screen before the dice that caused it. */
export class Playback<Frame> {
  readonly showing: Store<Showing<Frame>>;
  private readonly handlers: PlaybackHandlers<Frame>;
  private readonly waiting: Frame[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(first: Frame, handlers: PlaybackHandlers<Frame>) {
    this.showing = new Store<Showing<Frame>>({ frame: first, beat: null });
    this.handlers = handlers;
  }

  push(frame: Frame): void {
    this.waiting.push(frame);
    if (this.waiting.length > MOST_BEHIND) this.skip();
    else if (this.waiting.length === 1) this.begin();
  }

  readonly skip = (): void => {
    this.stop();
    while (this.waiting.length > 0) this.commit();
  };

  stop(): void {
    clearTimeout(this.timer);
  }

  private begin(): void {
    const [next] = this.waiting;
    if (next) this.play(this.handlers.beats(this.showing.get().frame, next));
  }

  private play([beat, ...rest]: readonly Beat[]): void {
    if (!beat) {
      this.commit();
      this.begin();
      return;
    }
    this.handlers.began(beat);
    if (beat.ms === 0) {
      this.play(rest);
    } else {
      this.showing.set({ ...this.showing.get(), beat });
      this.timer = setTimeout(() => this.play(rest), beat.ms);
    }
  }

  private commit(): void {
    const before = this.showing.get().frame;
    const frame = this.waiting.shift() as Frame;
    this.showing.set({ frame, beat: null });
    this.handlers.shown(before, frame);
  }
}
