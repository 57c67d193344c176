export * from "./stubs/index.ts";
export { frameworkContract, type FrameworkCase } from "./framework/framework-contract.ts";
