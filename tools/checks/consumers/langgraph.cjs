// The same from CommonJS, where `require` gives LangGraph's other build.
const assert = require("node:assert/strict");
const { WaitPublisher } = require("@agent-wait/core");
const { LangGraphAdapter, wait } = require("@agent-wait/framework-langgraph");
const { entrypoint, MemorySaver } = require("@langchain/langgraph");

const double = wait({ name: "double", onRefuse: () => 0 }, (amount) => 2 * amount);
const flow = entrypoint({ name: "flow", checkpointer: new MemorySaver() }, (amount) =>
  double(amount),
);
const agent = new WaitPublisher(new LangGraphAdapter(flow), { announce: [] });

void agent.handle({ thread_id: "t", input: 450 }).then(async ({ open }) => {
  const { result } = await agent.handle({ ...open[0].reply_with, answer: { action: "approve" } });
  assert.equal(result, 900);
});
