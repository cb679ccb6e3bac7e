import type { ConvertRequest } from '../../codec/request.ts';
import type { Diagnosis } from '../../diagnose/finding.ts';
import { diagnoseDecoding } from '../../diagnose/text/decoding.ts';
import { diagnoseEncoding } from '../../diagnose/text/encoding.ts';
import { convert } from './convert.ts';
import { roundTrip, type RoundTrip } from './round-trip.ts';

export interface Review {
  diagnosis: Diagnosis;
  roundTrip: RoundTrip;
  hasFaults: boolean;
}

/** All that can be said about a conversion. It takes longer than the conversion, so it is asked for apart. */
export function reviewConversion(request: ConvertRequest): Review {
  const conversion = convert(request);
  const diagnosis =
    request.direction === 'encode'
      ? diagnoseEncoding(request, conversion, convert)
      : diagnoseDecoding(request, conversion);
  return { diagnosis, roundTrip: roundTrip(request, conversion), hasFaults: conversion.faultCount > 0 };
}
