import { expect, it } from "vitest";
import { instantsAt } from "./local-time.ts";

it.each([
  ["America/New_York", "2027-03-13T09:00", ["2027-03-13T14:00"]],
  ["America/New_York", "2027-03-14T02:30", []],
  ["America/New_York", "2027-03-14T09:00", ["2027-03-14T13:00"]],
  ["America/New_York", "2027-11-07T01:30", ["2027-11-07T05:30", "2027-11-07T06:30"]],
  ["Europe/Berlin", "2027-10-31T00:00", ["2027-10-30T22:00"]],
  ["Australia/Lord_Howe", "2027-04-04T01:45", ["2027-04-03T14:45", "2027-04-03T15:15"]],
  ["Pacific/Auckland", "2027-09-26T03:00", ["2027-09-25T14:00"]],
  ["Asia/Kathmandu", "2027-01-01T00:00", ["2026-12-31T18:15"]],
  ["UTC", "", []],
])("finds every instant at which the clocks of %s read %j", (zone, reading, instants) => {
  expect(instantsAt(reading, zone)).toEqual(instants.map((utc) => Date.parse(`${utc}Z`)));
});
