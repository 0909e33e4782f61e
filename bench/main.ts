import { cpus } from "node:os";
import { Argument, Command, Option } from "commander";
import { measureAccuracy } from "./accuracy/measure-accuracy.ts";
import { SUITES } from "./accuracy/suites.ts";
import { TRANSPORTS } from "./server.ts";
import { compareWithPeers } from "./suites/compare.ts";
import { measureHeavyInputs } from "./suites/heavy.ts";
import { measureLatency } from "./suites/latency.ts";
import { measureLongWork } from "./suites/long-work.ts";
import { measureScale } from "./suites/scale.ts";
import { soak } from "./suites/soak.ts";

const program = new Command("bench").description(
  "Quire's benchmarks. They need Linux, and a machine that is otherwise idle.",
);
program.hook("preAction", () => console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`));

program
  .command("compare", { isDefault: true })
  .description("Quire over HTTP beside its peers, on a folder's PDFs, web pages, scans and Office files")
  .argument("<folder>")
  .option(
    "--jobs <names>",
    "of text, words, markdown, render, article, ocr, docx, xlsx and so on; all by default",
    (names) => names.split(","),
  )
  .addOption(new Option("--source <kind>", "how Quire is given each file").choices(TRANSPORTS).default("path"))
  .option("--rounds <count>", "the median of this many is reported", Number, 3)
  .action(compareWithPeers);
program
  .command("accuracy")
  .description("scores against a corpus's truth, with a held-out third apart, compared with the saved baseline")
  .argument("<folder>", "holds a folder for each suite, where FILE.json is the truth for FILE")
  .addArgument(new Argument("[suites...]", "all that the folder has by default").choices(Object.keys(SUITES)))
  .option("--url <url>", "score the server at this GraphQL endpoint rather than start one")
  .option("--match <pattern>", "only the files whose name matches this regular expression", "")
  .option("--worst <count>", "name this many of the lowest-scoring files", Number, 5)
  .option("--reveal", "name held-out files too")
  .option("--save", "make these scores the baseline")
  .action(measureAccuracy);
program
  .command("latency")
  .description("what a frontend feels on one long PDF; start-up time and idle memory")
  .argument("<pdf>")
  .action(measureLatency);
program
  .command("scale")
  .description("each feature by HTTP, CLI and library, at a usual size and ten times it")
  .argument("[match]", "only the rows whose name holds this", "")
  .action(measureScale);
program
  .command("heavy")
  .description("time, memory and responsiveness on heavy and broken inputs, big files and concurrent loads")
  .argument("[match]", "a regular expression that names the rows to run; `loads` names the whole second table", "")
  .action(measureHeavyInputs);
program
  .command("jobs")
  .description("jobs beside `quire extract` and on two replicas, kept OCR, requests beside a job, and folder search")
  .argument("[folder]", "the files to copy from, as often as needed; samples of eight formats by default")
  .option("--files <count>", "in the job over mixed files; 0 skips it", Number, 2000)
  .option("--scan-pages <count>", "of the scan; 0 skips it", Number, 100)
  .option("--pdfs <count>", "in the searched folder; 0 skips it", Number, 1000)
  .option("--no-replicas", "skip the row that needs redis-server and SeaweedFS's weed on PATH")
  .action(measureLongWork);
program
  .command("soak")
  .description("mixed load on loopback, with bad files, disconnects and killed workers")
  .option("--minutes <count>", "how long it runs", Number, 10)
  .action(soak);

await program.parseAsync();
