export const PASSWORD = 'walnut-Harbour-58-drift';
export const NEW_PASSWORD = 'copper-Meadow-31-signal';
