// @ts-check
// IndexedDB, with promises.

/** Two makers on one site keep their lists apart. */
export const FOLDER = new URL(".", location.href).pathname;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {string} name
 * @param {(request: IDBOpenDBRequest) => void} onMissing
 */
export async function openDatabase(name, onMissing) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => onMissing(request);
  return resultOf(request);
}

/**
 * All of the work is stored, or none of it.
 * @template T
 * @param {IDBTransaction} transaction
 * @param {() => Promise<T>} work It may wait only for requests of that transaction.
 */
export async function whenStored(transaction, work) {
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work().catch((error) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([done, stored]))[0];
}
