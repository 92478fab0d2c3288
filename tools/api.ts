// npm run api [-- --breaking]: brings the record of the public API up to date.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { changesBetween, currentRecord, RECORD_FILE } from "./api/record.ts";

const { values } = parseArgs({ options: { breaking: { type: "boolean" } } });
const current = currentRecord();
const { broken, added } = changesBetween(readFileSync(RECORD_FILE, "utf8"), current);
for (const line of broken) console.log(`- ${line}`);
for (const line of added) console.log(`+ ${line}`);
if (broken.length > 0 && !values.breaking) {
  console.error(
    "The lines marked - are promised to modules and worlds. To break them all the same: npm run api -- --breaking",
  );
  process.exitCode = 1;
} else writeFileSync(RECORD_FILE, current);
