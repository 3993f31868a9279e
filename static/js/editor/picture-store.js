/** The traced picture outlasts a reload. It is too large for `localStorage`. */

/** @import {Picture} from "./picture.js" */

const [STORE, KEY] = ["pictures", "traced"];

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>} */
function inStore(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("seaboard");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Its `url` is a dead one. @returns {Promise<Picture | null | undefined>} */
export function keptPicture() {
  return inStore("readonly", (store) => store.get(KEY));
}

/** @param {Picture | null} picture */
export function keepPicture(picture) {
  return inStore("readwrite", (store) => store.put(picture, KEY));
}
