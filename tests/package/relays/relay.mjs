// As relay.c, through the npm package. The reply of a failed call is made again from what was thrown.
import { readFileSync } from "node:fs";
import { Fray, FrayError } from "fray-engine";

const fray = await Fray.open();

function answer({ call, ...request }) {
  try {
    return fray.call(call, request);
  } catch (error) {
    if (!(error instanceof FrayError)) throw error;
    const { status, reason, file, path, line, column, errors } = error;
    return { error: { status, message: reason, file, path, line, column }, errors };
  }
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) console.log(JSON.stringify(answer(JSON.parse(line))));
