import type { CDPSession } from "@playwright/test";

/** The browser's own, such as compiled code, which goes on growing long after the first sample. */
const NOT_DATA = ["code", "object shape", "hidden", "native", "synthetic"];

/** The size of all that a page's scripts still hold. */
export async function bytesOfData(tools: CDPSession) {
  const chunks: string[] = [];
  tools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await tools.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: kinds } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NOT_DATA.includes(kinds[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}
