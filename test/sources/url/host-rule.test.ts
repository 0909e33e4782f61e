import fc from "fast-check";
import { expect, test } from "vitest";
import { admissionOf, admitsAddress, parseHostPattern } from "../../../src/sources/url/host-rule.ts";

test.each([
  ["example.com", "https://EXAMPLE.com./a", "named"],
  ["Example.COM", "http://example.com:8080", "named"],
  ["bücher.example", "http://xn--bcher-kva.example", "named"],
  ["example.com:443", "https://example.com", "named"],
  ["example.com:443", "http://example.com", undefined],
  ["example.com", "http://www.example.com", undefined],
  ["example.com", "http://example.com@other.test", undefined],
  ["*.example.com", "http://a.b.example.com", "wildcard"],
  ["*.example.com", "http://example.com", undefined],
  ["*.example.com", "http://badexample.com", undefined],
  ["*", "http://127.0.0.1", "wildcard"],
  ["*:443", "https://example.com", "wildcard"],
  ["*:443", "https://example.com:22", undefined],
  ["127.0.0.1", "http://0x7f.1", "named"],
  ["::1", "http://[::1]:81", "named"],
  ["[::1]:80", "http://[::1]:81", undefined],
])("%s admits %s: %s", (entry, url, admission) => {
  expect(admissionOf(new URL(url), [entry])).toBe(admission);
});

test.each(["", "https://example.com", "example.com/a", "a*.example.com", "*.", "a b", "10.0.0.0/8"])(
  "%j is not a host",
  (entry) => expect(() => parseHostPattern(entry)).toThrow("is not a host"),
);

const PUBLIC = ["93.184.216.34", "172.32.0.1", "2606:4700::1111", "::ffff:93.184.216.34"];
const INTERNAL = [
  "127.0.0.1",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "100.64.0.1",
  "::1",
  "fd00::1",
  "::ffff:7f00:1",
];
const NEVER = ["169.254.0.7", "fe80::1", "0.0.0.0", "::", "224.0.0.1", "::7f00:1", "64:ff9b::a00:1", "2002:a00:1::"];

test("a wildcard admits public addresses only, and a named host internal ones too", () => {
  const all = [...PUBLIC, ...INTERNAL, ...NEVER];
  expect(all.filter((address) => admitsAddress("wildcard", address))).toEqual(PUBLIC);
  expect(all.filter((address) => admitsAddress("named", address))).toEqual([...PUBLIC, ...INTERNAL]);
});

test("writing an IPv4 address as IPv6 changes nothing", () => {
  const property = fc.property(fc.ipV4(), (address) => {
    expect(admitsAddress("wildcard", `::ffff:${address}`)).toBe(admitsAddress("wildcard", address));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
