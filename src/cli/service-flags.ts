import type { Command } from "commander";
import type { ServiceOptions } from "../documents/create-services.ts";
import { DEFAULT_LIMITS, flagOf, LIMITS, type LimitName, type Limits } from "../model/limits.ts";
import { flag, listFlag, parseAmount, parseHttpUrl, wholeNumber } from "./flags.ts";

const MAX_WORKERS = 256;

export interface ServiceFlags extends Limits {
  workers?: number;
  filters?: string;
  ocrLanguage?: string[];
  ocrData?: string;
  formFont?: string[];
  data?: string;
  store?: string;
  secret?: string;
  publicUrl?: string;
  allowHost?: string[];
}

/** For every command that reads documents. */
export function withReadingFlags(command: Command): Command {
  command
    .optionsGroup("Reading:")
    .addOption(
      flag("--workers <count>", "worker processes (default: one for each core)").argParser(wholeNumber(1, MAX_WORKERS)),
    )
    .addOption(flag("--filters <dir>", "a folder of runinfo file filters"))
    .addOption(listFlag("--ocr-language <code>", "a Tesseract language (default: eng)"))
    .addOption(flag("--ocr-data <dir>", "the folder with those languages' trained data"))
    .optionsGroup("Limits:");
  for (const [name, { about, value }] of Object.entries(LIMITS)) {
    command.addOption(
      flag(`${flagOf(name as LimitName)} <n>`, about)
        .default(value)
        .argParser(parseAmount),
    );
  }
  return command;
}

export function withStoreFlags(command: Command): Command {
  return command
    .optionsGroup("Sources and storage:")
    .addOption(flag("--data <dir>", "where Quire may write (default: the user's data folder)"))
    .addOption(flag("--store <url>", "s3://bucket/prefix, to keep documents there; reads the AWS_ variables"));
}

/** For the commands that run any operation. */
export function withSourceFlags(command: Command): Command {
  return withStoreFlags(command)
    .addOption(flag("--secret <text>", "signs URLs (default: a random one, kept in the store)"))
    .addOption(flag("--public-url <url>", "where callers reach the server").argParser(parseHttpUrl))
    .addOption(listFlag("--allow-host <host>", "a host that the url source may fetch from"))
    .addOption(listFlag("--form-font <file>", "a font for form values in other scripts"));
}

export function serviceOptions(flags: ServiceFlags): ServiceOptions {
  const { workers, filters, ocrData, data, store, secret } = flags;
  const { env } = process;
  // Its notice about future releases would break the JSON log.
  env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  return {
    workers,
    filters,
    ocrData,
    data,
    store,
    secret,
    ocrLanguages: flags.ocrLanguage,
    formFonts: flags.formFont,
    allowedHosts: flags.allowHost,
    limits: Object.fromEntries(
      Object.keys(LIMITS).map((name) => [name, flags[name as LimitName] ?? DEFAULT_LIMITS[name as LimitName]]),
    ),
    // The client reads the credentials itself. A variable that is empty counts as unset.
    s3: { endpoint: env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL, region: env.AWS_REGION || env.AWS_DEFAULT_REGION },
  };
}
