import { replayFile } from "./file";

try {
  console.log(replayFile(process.argv[2]));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
