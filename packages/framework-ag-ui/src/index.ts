export { AgUiAdapter, type AgUiConfig } from "./ag-ui-adapter.ts";
export type { AgUiHistory, AgUiInput } from "./history.ts";
