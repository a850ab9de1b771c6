// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
import { createRequire } from 'node:module';
import type { ErrorObject } from 'ajv';
import type { OperationId } from './operations.ts';

const require = createRequire(import.meta.url);

export type Validator = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };

const parameters = ((exports) => {
"use strict";
return exports;
})({});

const bodies = ((exports) => {
"use strict";
exports.authorizeCredential_body = validate10;
const schema11 = {"type":"object","additionalProperties":false,"properties":{"token":{"type":"string"},"api_key":{"type":"string"},"accepts_ended_login":{"type":"boolean"}}};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "token") || (key0 === "api_key")) || (key0 === "accepts_ended_login"))){
delete data[key0];
}
}
if(data.token !== undefined){
if(typeof data.token !== "string"){
const err0 = {instancePath:instancePath+"/token",schemaPath:"#/properties/token/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.api_key !== undefined){
if(typeof data.api_key !== "string"){
const err1 = {instancePath:instancePath+"/api_key",schemaPath:"#/properties/api_key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.accepts_ended_login !== undefined){
if(typeof data.accepts_ended_login !== "boolean"){
const err2 = {instancePath:instancePath+"/accepts_ended_login",schemaPath:"#/properties/accepts_ended_login/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

return exports;
})({});

export const validators: Record<OperationId, { path?: Validator; query?: Validator; body?: Validator }> = {
  authorizeCredential: { body: bodies.authorizeCredential_body },
  getAccessRevision: {  },
  purgeAuthorizations: {  },
  getLiveness: {  },
  getReadiness: {  },
  getPrometheusMetrics: {  },
};
