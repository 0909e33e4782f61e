import { spawn } from "node:child_process";
import { errnoOf } from "../../model/errno.ts";
import { citeLimit, type Limits, limitExceeded } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import { timerDelay } from "../../model/timer-delay.ts";
import { filesUnder, killGroup } from "./job-folder.ts";

const STDERR_TAIL_BYTES = 2000;
const FOLDER_CHECK_MS = 100;

interface Command {
  /** Starts messages: "The filter pdftotext". */
  subject: string;
  argv: string[];
  env: NodeJS.ProcessEnv;
  folder: string;
  /** The size of what the folder holds at the start, which is not output. */
  inputBytes: number;
  limits: Limits;
  onSpawn(pid: number): void;
}

/** Gives stdout. A failure's `cause` has the end of stderr, which is for the log and not for the caller. */
export function runCommand(command: Command): Promise<Buffer> {
  const { subject, argv, env, folder, limits } = command;
  return new Promise((resolve, reject) => {
    // Detached, it leads a process group, through which everything that it starts can be killed.
    const child = spawn(argv[0], argv.slice(1), {
      cwd: folder,
      env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const stdout: Buffer[] = [];
    let printed = 0;
    let stderr = Buffer.alloc(0);
    let failure: unknown;

    function stop(reason: unknown): void {
      failure ??= reason;
      if (child.pid) killGroup(child.pid);
      child.stdout.destroy();
      child.stderr.destroy();
    }

    function checkFolder(): void {
      try {
        checkOutput(command, printed);
      } catch (error) {
        stop(error);
      }
    }

    const checks = setInterval(checkFolder, FOLDER_CHECK_MS);
    const deadline = setTimeout(() => {
      stop(new QuireError("TIMEOUT", `${subject} ran past ${citeLimit(limits, "filterTimeoutSeconds")}.`));
    }, timerDelay(limits.filterTimeoutSeconds));

    child.stdout.on("data", (chunk: Buffer) => {
      stdout.push(chunk);
      printed += chunk.length;
      if (printed > limits.maxFilterOutputBytes) checkFolder();
    });
    child.stderr.on("data", (chunk: Buffer) => {
      stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_TAIL_BYTES);
    });
    child.on("error", (cause) => {
      stop(new QuireError("FILTER_FAILED", `${subject} could not start its program (${errnoOf(cause)}).`, { cause }));
    });
    // A process left in the background would hold the pipes open.
    child.on("exit", () => child.pid && killGroup(child.pid));
    child.on("close", (status, signal) => {
      clearInterval(checks);
      clearTimeout(deadline);
      checkFolder();
      if (!failure && status === 0) return resolve(Buffer.concat(stdout));
      const ending = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      reject(failure ?? new QuireError("FILTER_FAILED", `${subject} ${ending}.`, { cause: stderr.toString().trim() }));
    });
    if (child.pid) command.onSpawn(child.pid);
  });
}

function checkOutput({ subject, folder, inputBytes, limits }: Command, printed: number): void {
  let bytes = printed - inputBytes;
  let files = 0;
  for (const { size } of filesUnder(folder)) {
    bytes += size;
    // The input is not a member.
    if (files++ > limits.maxArchiveMembers) throw limitExceeded(limits, "maxArchiveMembers", `${subject}'s file count`);
  }
  if (Math.max(bytes, printed) > limits.maxFilterOutputBytes) {
    throw limitExceeded(limits, "maxFilterOutputBytes", `${subject}'s output`);
  }
}
