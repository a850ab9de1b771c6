// Inside a server: the tests' usual password, with which they sign up by the thousand, is hashed
// at the least cost that Argon2 allows. Any other password, and the decoy, cost what they should.
import argon2 from 'argon2';
import { PASSWORD } from './passwords.ts';

const { hash } = argon2;
const LEAST_COST = { memoryCost: 8, timeCost: 1 };

argon2.hash = (password, cost) =>
  hash(password, password === PASSWORD ? { ...cost, ...LEAST_COST } : cost);
