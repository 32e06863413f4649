import { setTimeout as sleep } from "node:timers/promises";

export default (milliseconds) => sleep(milliseconds, "slept");

export const crash = () => process.exit(1);

export const failWhenIdle = () => void setImmediate(() => Promise.reject(new Error("Too late.")));
