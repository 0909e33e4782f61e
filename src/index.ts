export type { Context } from "./graphql/context.ts";
export { schema } from "./graphql/schema.ts";
export type { Counters } from "./model/counters.ts";
export type { Limits } from "./model/limits.ts";
export type { Logger } from "./model/logger.ts";
export type { Problem, ProblemCode } from "./model/problem.ts";
export { createQuire, type Quire } from "./server/create-quire.ts";
export type { QuireOptions } from "./server/options.ts";
