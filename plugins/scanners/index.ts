import { nessus } from './nessus.ts';
import { nmap } from './nmap.ts';
import type { ScannerDriver } from './scanner.ts';
import { zap } from './zap.ts';

export const scannerDrivers: ScannerDriver[] = [nessus, zap, nmap];
