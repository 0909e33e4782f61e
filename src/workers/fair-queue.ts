import type { Task } from "./task.ts";

/** Callers take turns, so that one's thousand pages do not hold up another's single page. */
export class FairQueue {
  /** In order of turn. */
  readonly #lanes = new Map<AbortSignal, Task[]>();

  get callerCount(): number {
    return this.#lanes.size;
  }

  /** Each caller's next task. */
  heads(): Task[] {
    return Array.from(this.#lanes.values(), (lane) => lane[0]);
  }

  add(task: Task): void {
    const lane = this.#lanes.get(task.caller) ?? [];
    const { order } = task.targets[0];
    lane.splice(lane.findLastIndex(({ targets }) => targets[0].order <= order) + 1, 0, task);
    this.#lanes.set(task.caller, lane);
  }

  lengthOf(caller: AbortSignal): number {
    return this.#lanes.get(caller)?.length ?? 0;
  }

  take(mayRun: (head: Task) => boolean = () => true): Task | undefined {
    for (const [caller, lane] of this.#lanes) {
      if (!mayRun(lane[0])) continue;
      this.#lanes.delete(caller);
      if (lane.length > 1) this.#lanes.set(caller, lane);
      return lane.shift();
    }
    return undefined;
  }

  remove(caller: AbortSignal): Task[] {
    const lane = this.#lanes.get(caller) ?? [];
    this.#lanes.delete(caller);
    return lane;
  }
}
