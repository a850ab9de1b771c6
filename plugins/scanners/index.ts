import type { ScannerDriver } from './scanner.ts';

export const scannerDrivers: ScannerDriver[] = [];
